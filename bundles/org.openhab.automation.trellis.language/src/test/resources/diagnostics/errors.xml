<cepl>
  <sensors>
    <sensor id="A" gain="0" bias="-1"/>
    <sensor id="B" gain="2 °C" positionsigma="-3 m"/>
    <sensor id="C" unit="°C" offset="2 kPa" positionsigma="3 s"/>
    <sensor id="D" accuracyitem="Dop"/>
  </sensors>
  <atomset>
    <atom><id>Never</id><sources><src>A</src></sources><when chance="0">value > 1</when></atom>
    <atom><id>Over</id><sources><src>A</src></sources><when chance="5">value > 1</when></atom>
  </atomset>
</cepl>
