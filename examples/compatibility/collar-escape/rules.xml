<!-- Livestock: raises an alarm when a collar has been well outside its paddock for ten minutes, ignoring GPS jitter. -->
<cepl>
  <zones>
    <zone id="Paddock" crs="wgs84">POLYGON ((5.000 52.000, 5.004 52.000, 5.004 52.002, 5.000 52.002, 5.000 52.000))</zone>
  </zones>
  <sensors>
    <!-- A Location Item. Each fix replaces the position given here. -->
    <sensor id="Collar1" group="Collars" lat="52.001" lon="5.002" confidence="0.9"/>
  </sensors>
  <atomset>
    <atom><id>Away</id><sources><group>Collars</group></sources><when>distance(p, zone("Paddock")) > 15 m</when></atom>
    <atom><id>Back</id><sources><group>Collars</group></sources><when>distance(p, zone("Paddock")) le 5 m</when></atom>
    <atom><id>Quiet</id><sources><group>Collars</group></sources><silent>1 hour</silent></atom>
  </atomset>
  <ceset>
    <ce>
      <id>Escaped</id>
      <groupby>source</groupby>
      <state from="Away" until="Back" for="10 minutes" threshold="0.8" release="0.3"/>
      <action item="Herd_Alarm" command="ON" cleared="OFF" maxon="12 hours"/>
    </ce>
    <ce>
      <id>CollarLost</id>
      <eventset><event><evn>Quiet</evn></event></eventset>
    </ce>
  </ceset>
</cepl>
