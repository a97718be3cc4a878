<cepl zones="location">
  <sensors>
    <sensor id="Air" unit="°C" maxage="0"/>
    <sensor id="Damp" unit="%"/>
    <sensor id="P1" group="Probes" zone="A" unit="kPa"/>
    <group id="Empty"/>
  </sensors>
  <values>
    <value id="A">B + 1</value>
    <value id="B">avg(A[1 hour])</value>
    <value id="Mixed">Air + avg(Probes[])</value>
    <value id="Choice">if(Air > 3 kPa, 1 mm, 2 °C)</value>
    <value id="Stray">Rain[24 hours] + Probes[]</value>
    <value id="Inside">sum(Rain[24 hours] * 2) + sum(Rain)</value>
    <value id="Timeless">slope(Probes[])</value>
    <value id="Windows">sum(Rain[yesterday]) + sum(Rain[since 13-01]) + sum(Rain[since Numbr]) + sum(Rain[next 0 s])</value>
    <value id="Sunny">daylight()</value>
    <value id="Mean" groupby="zone" item="${source}_Mean">avg(Probes[])</value>
    <value id="Whole">Mean + max(Mean[next 1 hour])</value>
    <value id="Lonely" groupby="zone">item("Rain")</value>
    <value id="Sure">chance(Mean)</value>
    <value id="Heat">1</value>
    <value>2</value>
  </values>
  <atomset>
    <atom><id>Wet</id><sources><src>Rain</src></sources><when>sum(Rain[1 hour]) > 3</when></atom>
  </atomset>
  <ceset>
    <ce><id>Both</id><state on="Air > 3" from="Wet" lost="forget"/></ce>
    <ce><id>Number</id><state on="Air + 1"/></ce>
    <ce><id>Half</id><state off="Air > 3"/></ce>
    <ce><id>Begun</id><state from="Sunny" until="Wet"/></ce>
    <ce><id>Itself</id><state on="not Itself"/></ce>
    <ce><id>Heat</id><state on="Air lt 3"/></ce>
  </ceset>
</cepl>
