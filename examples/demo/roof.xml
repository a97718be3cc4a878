<!-- Opens the roof as far as the warmth asks for, shuts it in a storm, and heats at night. -->
<cepl>
  <sensors>
    <sensor id="Air_Bay2_South" maxage="10 minutes"/>
    <sensor id="Wind" maxage="10 minutes"/>
  </sensors>

  <!-- Never heat with the roof open. -->
  <actuators><resource id="HeatOrVent" items="Heater Roof" gap="1 minute"/></actuators>

  <ceset>
    <ce>
      <id>Warm</id>
      <state on="Air_Bay2_South > 24 °C" off="Air_Bay2_South lt 22 °C" for="2 minutes"/>
      <action item="Roof" set="ramp(Air_Bay2_South, 22 °C, 30 °C, 0, 100)" step="20" cooldown="5 minutes" cleared="0"/>
    </ce>

    <!-- The higher priority wins. A dead anemometer counts as a storm. -->
    <ce>
      <id>Storm</id>
      <state on="Wind > 12 m/s" off="Wind lt 9 m/s" lost="raise"/>
      <action item="Roof" command="0" priority="10"/>
    </ce>

    <ce>
      <id>Cold</id>
      <state on="Air_Bay2_South lt 17.5 °C" off="Air_Bay2_South > 19 °C" for="3 minutes"/>
      <action item="Heater" command="ON" cleared="OFF" minon="10 minutes"/>
    </ce>
  </ceset>
</cepl>
