<!-- Proportional roof: opens further the warmer it is, in steps that spare the motor. -->
<cepl>
  <sensors><sensor id="House_Temp" unit="°C" min="-20" max="60" maxage="15 minutes"/></sensors>
  <!-- The roof must report a position within 3 of its command in 5 minutes, or the command is repeated. -->
  <actuators><actuator item="Roof" confirm="5 minutes" tolerance="3"/></actuators>
  <ceset>
    <ce>
      <id>Vent</id>
      <state on="House_Temp > 22.5 °C" off="House_Temp lt 22 °C"/>
      <action item="Roof" set="ramp(House_Temp, 22 °C, 26 °C, 0, 100)" step="10" cooldown="3 minutes" cleared="0"/>
    </ce>
  </ceset>
</cepl>
