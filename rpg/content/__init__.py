"""The built-in object classes and behaviours, one small file each."""
