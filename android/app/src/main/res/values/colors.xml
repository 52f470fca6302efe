<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#F6F4EF</color>
    <color name="board">#232C4D</color>
</resources>
