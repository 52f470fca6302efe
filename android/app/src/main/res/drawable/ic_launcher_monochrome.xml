<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#FF000000"
        android:fillType="evenOdd"
        android:pathData="M30,66.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0zM55,41.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0zM35,66.5a6.5,6.5 0,1 0,13,0a6.5,6.5 0,1 0,-13,0zM60,41.5a6.5,6.5 0,1 0,13,0a6.5,6.5 0,1 0,-13,0zM37,66.5a4.5,4.5 0,1 0,9,0a4.5,4.5 0,1 0,-9,0zM62,41.5a4.5,4.5 0,1 0,9,0a4.5,4.5 0,1 0,-9,0zM30,41.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0zM55,66.5a11.5,11.5 0,1 0,23,0a11.5,11.5 0,1 0,-23,0zM41.5,34.5l7,7l-7,7l-7,-7zM66.5,59.5l7,7l-7,7l-7,-7z" />
</vector>
