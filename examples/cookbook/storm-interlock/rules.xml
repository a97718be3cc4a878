<!-- Storm interlock: shuts the roof in wind or rain, whatever another rule or rule set wants. -->
<cepl>
  <sensors>
    <sensor id="Wind" unit="m/s" min="0" max="70" maxage="10 minutes"/>
    <sensor id="Raining" maxage="1 day"/>
    <sensor id="House_Temp" unit="°C" min="-20" max="60" maxage="15 minutes"/>
  </sensors>
  <ceset>
    <!-- A dead sensor counts as a storm. When the storm ends, the roof goes to whatever still wants it. -->
    <ce>
      <id>Storm</id>
      <state on="Wind > 12 m/s or Raining = ON" off="max(Wind[10 minutes]) lt 9 m/s and Raining = OFF" lost="raise"/>
      <action item="Roof" command="0" priority="10"/>
    </ce>
    <ce>
      <id>Vent</id>
      <state on="House_Temp > 26 °C" off="House_Temp lt 24 °C"/>
      <action item="Roof" command="100" cleared="0"/>
    </ce>
  </ceset>
</cepl>
