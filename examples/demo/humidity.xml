<!-- Opens a bay's vent when its air has stayed damp, as it does at night. -->
<cepl>
  <zones>
    <zone id="Bay1">((0;0);(30;0);(30;60);(0;60))</zone>
    <zone id="Bay2">((30;0);(60;0);(60;60);(30;60))</zone>
    <zone id="Bay3">((60;0);(90;0);(90;60);(60;60))</zone>
  </zones>

  <ceset>
    <ce>
      <id>Damp</id>
      <groupby>zone</groupby>
      <state on="avg(AirHumidity[]) > 88 %" off="avg(AirHumidity[]) lt 82 %" for="15 minutes"/>
      <action item="Vent_${zone}" command="ON" cleared="OFF" minon="10 minutes"/>
    </ce>
  </ceset>
</cepl>
