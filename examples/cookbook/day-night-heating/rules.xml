<!-- Heating: keeps the house at one setpoint from sunrise to sunset, and at another through the night. -->
<cepl origin="52.0,4.5">
  <!-- Put in your own origin, or leave it out to use openHAB's location. -->
  <sensors>
    <sensor id="House_Temp" unit="°C" min="-20" max="60" maxage="45 minutes"/>
    <sensor id="Set_Day" unit="°C" tag="Setpoint"/>
    <sensor id="Set_Night" unit="°C" tag="Setpoint"/>
  </sensors>
  <values><value id="Setpoint">if(daylight(), Set_Day, Set_Night)</value></values>
  <ceset>
    <ce>
      <id>Heat</id>
      <state on="House_Temp lt Setpoint - 1 °C" off="House_Temp > Setpoint"/>
      <action item="Heater" command="ON" cleared="OFF" minon="5 minutes"/>
    </ce>
  </ceset>
</cepl>
