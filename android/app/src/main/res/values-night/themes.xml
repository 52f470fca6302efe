<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.Four" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
