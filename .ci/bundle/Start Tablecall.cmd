@echo off
rem Starts Tablecall and opens it in the browser.
setlocal
title Tablecall
if not exist "%~dp0program\node.exe" goto packed

set "TABLECALL_LAUNCHER=%~f0"
"%~dp0program\node.exe" "%~dp0program\dist\server\cli\launcher.js" %*
exit /b %errorlevel%

:packed
echo Unpack the archive first: right-click it and choose "Extract All".
echo Entpacke zuerst das Archiv: Rechtsklick, dann "Alle extrahieren".
pause
exit /b 1
