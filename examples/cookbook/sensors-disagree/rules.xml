<!-- Sensor health: flags two thermometers in one place that have been far apart for half an hour. -->
<cepl>
  <sensors>
    <sensor id="Main_Temp" unit="°C" maxage="30 minutes"/>
    <sensor id="Spare_Temp" unit="°C" maxage="30 minutes"/>
  </sensors>
  <values><value id="Gap">abs(Main_Temp - Spare_Temp)</value></values>
  <ceset>
    <ce>
      <id>Disagree</id>
      <state on="Gap > 3 °C" off="Gap lt 1.5 °C" for="30 minutes"/>
      <action item="Temp_Doubtful" command="ON" cleared="OFF"/>
    </ce>
  </ceset>
</cepl>
