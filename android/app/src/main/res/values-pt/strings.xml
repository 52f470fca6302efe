<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="core_failed">Algo deu errado. Os seus jogos salvos estão seguros.</string>
    <string name="try_again">Tentar de novo</string>
</resources>
