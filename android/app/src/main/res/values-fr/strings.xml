<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="core_failed">Il y a eu un problème. Tes parties enregistrées sont en sécurité.</string>
    <string name="try_again">Réessayer</string>
</resources>
