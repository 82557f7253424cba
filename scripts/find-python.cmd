@echo off
rem Sets python to the first Python that is new enough. play.cmd and test.cmd call this.
for %%p in ("py -3" python python3) do (
    %%~p -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "python=%%~p" && exit /b 0
)
echo Racing Demon needs Python 3.11 or newer: https://www.python.org/downloads/ 1>&2
exit /b 1
