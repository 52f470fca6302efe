<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#F4565E"
        android:pathData="M30,66.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0zM55,41.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0z" />
    <path
        android:pathData="M36,66.5a5.5,5.5 0,1 0,11,0a5.5,5.5 0,1 0,-11,0zM61,41.5a5.5,5.5 0,1 0,11,0a5.5,5.5 0,1 0,-11,0z"
        android:strokeColor="#A61E2C"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:strokeWidth="2.2" />
    <path
        android:fillColor="#FFC933"
        android:pathData="M30,41.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0zM55,66.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0z" />
    <path
        android:pathData="M41.5,35.5l6,6l-6,6l-6,-6zM66.5,60.5l6,6l-6,6l-6,-6z"
        android:strokeColor="#8F6200"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:strokeWidth="2.2" />
</vector>
