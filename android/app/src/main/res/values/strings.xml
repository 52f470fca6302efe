<?xml version="1.0" encoding="utf-8"?>
<!-- Only what is needed without the core. All other words are in core/text. -->
<resources>
    <string name="app_name" translatable="false">Four in a Row</string>
    <string name="core_failed">Something went wrong. Your saved games are safe.</string>
    <string name="try_again">Try again</string>
</resources>
