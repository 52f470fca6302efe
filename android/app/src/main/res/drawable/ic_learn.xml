<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path
        android:pathData="M12,6.8C9.8,5 6.4,4.6 3,5.2v13c3.4,-0.6 6.8,-0.2 9,1.6c2.2,-1.8 5.6,-2.2 9,-1.6v-13C17.6,4.6 14.2,5 12,6.8v13"
        android:strokeColor="#FF000000"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:strokeWidth="2" />
</vector>
