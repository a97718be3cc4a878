<!-- Light: tops up a dull day with the lamps, from 16:00 until the crop has had 15 mol/m², or until 22:00. -->
<cepl>
  <atomset>
    <!-- In µmol/m²/s, measured under the lamps, so that their light counts too. -->
    <atom><id>Light</id><sources><src>PARin</src></sources></atom>
    <atom><id>Hour</id><every>1 hour</every></atom>
    <atom>
      <id>Short</id>
      <sources><evn>LightSum</evn></sources>
      <when>value lt 15 and timeofday(t) >= 16:00 and timeofday(t) lt 22:00</when>
    </atom>
  </atomset>
  <ceset>
    <ce>
      <id>LightSum</id>
      <eventset>
        <event>
          <evn>Light</evn>
          <usestrategy>cumulative</usestrategy>
          <consumestrategy>reserve</consumestrategy>
          <timewindow>since 00:00</timewindow>
        </event>
        <event><evn>Hour</evn></event>
      </eventset>
      <constructorfunction>
        <cfunc><attr>value</attr><func>integral(Light.value) / 1000000</func></cfunc>
      </constructorfunction>
    </ce>
    <ce>
      <id>NeedsLight</id>
      <state from="Short" until="!Short"/>
      <action item="Lamps" command="ON" cleared="OFF" maxon="7 hours" override="2 hours"/>
    </ce>
  </ceset>
</cepl>
