<!-- Botrytis: dries the air in bursts once it has been humid and mild for eight hours without a break. -->
<cepl>
  <sensors>
    <sensor id="Tair" unit="°C" min="-20" max="60" maxage="30 minutes"/>
    <sensor id="Rhair" unit="%" min="1" max="105" maxage="30 minutes"/>
  </sensors>
  <ceset>
    <ce>
      <id>BotrytisRisk</id>
      <state on="Rhair >= 85 % and Tair >= 13 °C and Tair le 24 °C" for="8 hours"/>
      <action item="Dehumidifier" command="ON" cleared="OFF" maxon="1 hour" cooldown="1 hour"/>
    </ce>
  </ceset>
</cepl>
