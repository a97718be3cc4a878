<!-- A posted value becomes UNDEF when its sensor passes maxage, and not at an outage that maxage bridges. -->
<cepl timezone="UTC">
  <sensors><sensor id="Air" maxage="1 hour"/></sensors>
  <values><value id="Excess" item="Air_Excess">Air - 20</value></values>
</cepl>
