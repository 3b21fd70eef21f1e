<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nimsum/manual">
    <file>index.page</file>
  </gresource>
</gresources>
