@echo off
rem Installs the game into .venv if it is not there yet, and runs `racing-demon ARGS`.
setlocal
call "%~dp0find-python.cmd" || exit /b 1
%python% "%~dp0environment.py" || exit /b 1
"%~dp0..\.venv\Scripts\racing-demon.exe" %*
