<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path
        android:fillColor="#FF000000"
        android:pathData="M3.4,7a3.6,3.6 0,1 0,7.2,0a3.6,3.6 0,1 0,-7.2,0zM3.4,17a3.6,3.6 0,1 0,7.2,0a3.6,3.6 0,1 0,-7.2,0zM13.4,7a3.6,3.6 0,1 0,7.2,0a3.6,3.6 0,1 0,-7.2,0zM13.4,17a3.6,3.6 0,1 0,7.2,0a3.6,3.6 0,1 0,-7.2,0z" />
</vector>
