<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path
        android:pathData="M15,5.5a2.5,2.5 0,1 0,5 0a2.5,2.5 0,1 0,-5 0M4,12a2.5,2.5 0,1 0,5 0a2.5,2.5 0,1 0,-5 0M15,18.5a2.5,2.5 0,1 0,5 0a2.5,2.5 0,1 0,-5 0M8.7,10.7l6.6,-3.9M8.7,13.3l6.6,3.9"
        android:strokeColor="#FF000000"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:strokeWidth="2" />
</vector>
