<!-- A whole climate for the lettuce house: heating, a proportional roof, a storm interlock and watering by the sun. -->
<cepl timezone="+01:00">
  <sensors>
    <sensor id="Tair" unit="°C" maxage="30 minutes"/>
    <sensor id="Iglob" unit="W/m²" maxage="30 minutes"/>
    <sensor id="Windsp" unit="m/s" maxage="30 minutes"/>
    <sensor id="Rain" maxage="30 minutes"/>
  </sensors>
  <actuators><resource id="HeatOrVent" items="Heater Roof" gap="1 minute"/></actuators>
  <values>
    <value id="Setpoint">if(Iglob > 50 W/m², 17 °C, 13 °C)</value>
    <value id="Opening">ramp(Tair, Setpoint + 2 °C, Setpoint + 6 °C, 0, 100)</value>
  </values>
  <ceset>
    <ce><id>Heat</id>
      <state on="Tair lt Setpoint - 0.5 °C" off="Tair > Setpoint"/>
      <action item="Heater" command="ON" cleared="OFF" minon="10 minutes"/></ce>
    <ce><id>Vent</id>
      <state on="Opening > 10" off="Opening = 0"/>
      <action item="Roof" set="Opening" step="10" cooldown="5 minutes" cleared="0"/></ce>
    <ce><id>Storm</id>
      <state on="Windsp > 12 m/s or Rain > 0" off="Windsp lt 9 m/s and Rain = 0" lost="raise"/>
      <action item="Roof" command="0" priority="10"/></ce>
    <ce><id>Sunned</id><state on="integral(Iglob[since Sunned]) ge 100 J/cm²"/></ce>
    <ce><id>Shot</id>
      <query>EVENT SEQ(Sunned s) WITHIN 1 s</query>
      <action item="Drip" command="ON" cleared="OFF" maxon="3 minutes"/></ce>
  </ceset>
</cepl>
