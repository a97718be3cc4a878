<!-- Dry patch: waters when three different probes, each within 100 m of the others, are dry in the same hour. -->
<cepl>
  <sensors>
    <sensor id="Probe1" x="0" y="0" group="Probes" unit="kPa" confidence="0.9"/>
    <sensor id="Probe2" x="48" y="0" group="Probes" unit="kPa" confidence="0.9"/>
    <sensor id="Probe3" x="0" y="64" group="Probes" unit="kPa" confidence="0.9"/>
    <sensor id="Probe4" x="300" y="0" group="Probes" unit="kPa" confidence="0.9"/>
  </sensors>
  <atomset>
    <atom><id>Dry</id><sources><group>Probes</group></sources><when>value > 50 kPa</when></atom>
  </atomset>
  <ceset>
    <ce>
      <id>DryPatch</id>
      <query>
        EVENT AND(Dry a, Dry b, Dry c)
        WHERE a.source != b.source AND a.source != c.source AND b.source != c.source
          AND distance(a.p, b.p) le 100 m AND distance(a.p, c.p) le 100 m AND distance(b.p, c.p) le 100 m
        WITHIN 1 hour
        RETURN circle(a.p, b.p, c.p) AS area
      </query>
      <action item="Field_Valve" command="ON" cleared="OFF" minconfidence="0.7" maxon="30 minutes" cooldown="6 hours"/>
    </ce>
  </ceset>
</cepl>
