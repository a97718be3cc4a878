<!-- Watering: runs the sprinklers at six on odd days, unless 3 mm fell in the last day or 5 mm is forecast. -->
<cepl>
  <sensors>
    <!-- Each reading is the rain since the one before. For a gauge that counts up, write increase in place of sum. -->
    <sensor id="Rain" unit="mm"/>
    <!-- An Item that receives a time series from a weather binding. With no forecast, it waters. -->
    <sensor id="Rain_Forecast" unit="mm"/>
  </sensors>
  <values>
    <value id="Due">mod(day(), 2) = 1 and between(timeofday(), 06:00, 06:20)</value>
    <value id="Wet">sum(Rain[24 hours]) >= 3 mm or sum(Rain_Forecast[next 12 hours]) >= 5 mm</value>
  </values>
  <ceset>
    <ce>
      <id>Water</id>
      <state on="Due and not Wet"/>
      <action item="Sprinklers" command="ON" cleared="OFF"/>
    </ce>
  </ceset>
</cepl>
