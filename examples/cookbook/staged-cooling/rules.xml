<!-- Cooling: starts the fan when it is too warm, and the wet pad if ten minutes of fan were not enough. -->
<cepl>
  <sensors><sensor id="House_Temp" unit="°C" min="-20" max="60" maxage="15 minutes"/></sensors>
  <ceset>
    <ce>
      <id>NeedsFan</id>
      <state on="House_Temp > 27 °C" off="House_Temp lt 25 °C"/>
      <action item="House_Fan" command="ON" cleared="OFF" minon="10 minutes" override="30 minutes"/>
    </ce>
    <!-- Whatever ends NeedsFan ends this too, so the rules never leave the pad running without the fan. -->
    <ce>
      <id>NeedsPad</id>
      <state on="House_Temp > 27 °C" off="House_Temp lt 26 °C" for="10 minutes"/>
      <action item="House_Pad" command="ON" cleared="OFF" cooldown="5 minutes"/>
    </ce>
  </ceset>
</cepl>
