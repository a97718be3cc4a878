<!-- Frost: warns while the forecast for the next twelve hours falls below 2 °C. -->
<cepl>
  <!-- An Item that receives a time series from a weather binding. -->
  <sensors><sensor id="Forecast_Temp" unit="°C"/></sensors>
  <values><value id="Lowest">min(Forecast_Temp[next 12 hours])</value></values>
  <ceset>
    <ce>
      <id>FrostComing</id>
      <state on="Lowest lt 2 °C" off="Lowest > 3 °C"/>
      <action item="Frost_Warning" command="ON" cleared="OFF"/>
    </ce>
  </ceset>
</cepl>
