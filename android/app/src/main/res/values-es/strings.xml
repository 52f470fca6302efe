<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="core_failed">Algo salió mal. Tus partidas guardadas están a salvo.</string>
    <string name="try_again">Reintentar</string>
</resources>
