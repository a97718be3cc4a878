<cepl>
  <sensors>
    <sensor id="Air" bias="0.5" group="Probes"/>
    <sensor id="Cow" positionsigma="10"/>
  </sensors>
  <values>
    <value id="Swing">stddev(Air[1 hour])</value>
    <value id="Mean">avg(Air[1 hour]) + median(Probes[])</value>
  </values>
  <atomset>
    <atom><id>Hot</id><sources><src>Air</src></sources><when>value > 30 or 0 > value</when></atom>
    <atom><id>Off</id><sources><src>Air</src></sources><when>abs(value - 20) > 3</when></atom>
    <atom><id>MaybeOff</id><sources><src>Air</src></sources><when chance="0.05">abs(value - 20) > 3</when></atom>
    <atom><id>Colder</id><sources><src>Pipe</src></sources><when>value lt item("Air")</when></atom>
    <atom><id>Fix</id><sources><src>Cow</src></sources></atom>
  </atomset>
  <ceset>
    <ce><id>Unsteady</id><state on="Swing > 2"/></ce>
    <ce><id>Warm</id><state on="Mean > 50"/></ce>
    <ce><id>Rising</id><query>EVENT SEQ(Hot a, Hot b) WHERE b.value > a.value WITHIN 1 hour</query></ce>
    <ce><id>Bolted</id><query>EVENT SEQ(Fix a, Fix b) WHERE distance(a.p, b.p) > 50 m WITHIN 1 minute</query></ce>
  </ceset>
</cepl>
