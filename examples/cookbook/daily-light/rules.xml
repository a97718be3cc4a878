<!-- Light: tops up a dull day with the lamps, from 16:00 until the crop has had 15 mol/m², or until 22:00. -->
<cepl>
  <!-- Measured under the lamps, so that their light counts too. -->
  <sensors><sensor id="PARin" unit="µmol/m²/s" maxage="2 hours"/></sensors>
  <values><value id="LightSum">integral(PARin[since 00:00])</value></values>
  <ceset>
    <ce>
      <id>NeedsLight</id>
      <state on="between(timeofday(), 16:00, 22:00) and LightSum lt 15 mol/m²"/>
      <action item="Lamps" command="ON" cleared="OFF" override="2 hours"/>
    </ce>
  </ceset>
</cepl>
