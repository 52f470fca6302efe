<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#0E1222</color>
</resources>
