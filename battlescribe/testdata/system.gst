<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<gameSystem id="g" name="Some Game" revision="7" battleScribeVersion="2.03" xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
  <profileTypes>
    <profileType id="unit" name="Unit"><characteristicTypes><characteristicType id="w" name="W"/></characteristicTypes></profileType>
  </profileTypes>
  <categoryEntries><categoryEntry id="hq" name="HQ"/><categoryEntry id="troops" name="Troops"/></categoryEntries>
</gameSystem>
