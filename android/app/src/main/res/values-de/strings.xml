<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="core_failed">Etwas ist schiefgegangen. Deine gespeicherten Spiele sind sicher.</string>
    <string name="try_again">Noch mal versuchen</string>
</resources>
