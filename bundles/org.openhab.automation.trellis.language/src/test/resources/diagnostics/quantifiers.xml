<cepl>
  <atomset>
    <atom><id>Hot</id><sources><src>Temp</src></sources><when>value > 30</when></atom>
    <atom><id>Dry</id><sources><src>Soil</src></sources><when>value lt 20</when></atom>
  </atomset>
  <ceset>
    <ce><id>E0</id><query>EVENT SEQ(Hot* h, Dry d) WITHIN 60</query></ce>
    <ce><id>E1</id><query>EVENT SEQ(Hot? h[], Dry d) WITHIN 60</query></ce>
    <ce><id>E2</id><query>EVENT SEQ(Hot{4,2} h[]) WITHIN 60</query></ce>
    <ce><id>E3</id><query>EVENT SEQ(Hot{2-4} h[]) WITHIN 60</query></ce>
    <ce><id>E4</id><query>EVENT SEQ(Hot{0} h[], Dry d) WITHIN 60</query></ce>
    <ce><id>E5</id><query>EVENT SEQ(Hot{1001,} h[]) WITHIN 60</query></ce>
    <ce><id>E6</id><query>EVENT SEQ(Hot h, !Dry? d, Hot g) WITHIN 60</query></ce>
    <ce><id>E7</id><query>EVENT SEQ(Hot? h, !Dry d, Hot g) WITHIN 60</query></ce>
    <ce><id>E8</id><query>EVENT AND(Hot? h, Dry d) WITHIN 60 STRATEGY next</query></ce>
    <ce><id>E9</id><query>EVENT SEQ(Hot h, Dry d) WITHIN 60 STRATEGY stict</query></ce>
    <ce><id>E10</id><query>EVENT SEQ(Hot h, Dry d) WITHIN 60 consume CONSUME</query></ce>
    <ce><id>E11</id><query>EVENT SEQ(Hot? a, Hot? b, Hot? c, Hot? d, Hot? e, Hot? f, Hot? g, Hot? h, Hot? j) WITHIN 60</query></ce>
  </ceset>
</cepl>
