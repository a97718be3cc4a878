<!-- Watering: gives a three-minute shot for each 100 J/cm² of sun, and loses none of it between shots. -->
<cepl>
  <sensors><sensor id="Sun" unit="W/m²" min="0" max="1500" maxage="45 minutes"/></sensors>
  <ceset>
    <ce><id>Enough</id><state on="integral(Sun[since Enough]) >= 100 J/cm²"/></ce>
    <ce>
      <id>Shot</id>
      <query>EVENT SEQ(Enough e) WITHIN 1 s</query>
      <action item="Drip" command="ON" cleared="OFF" maxon="3 minutes"/>
    </ce>
  </ceset>
</cepl>
