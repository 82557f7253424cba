@echo off
rem Installs what the tests need, then runs lint, types and tests. `--help` lists the options.
setlocal
call "%~dp0find-python.cmd" || exit /b 1
%python% "%~dp0checks.py" %*
