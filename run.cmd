@echo off
rem ./run for Windows, with the same arguments. It installs MSYS2, which brings the compiler and Qt, if that is missing.
setlocal
if not defined MSYS2_ROOT set "MSYS2_ROOT=%SystemDrive%\msys64"
set "msys_bash=%MSYS2_ROOT%\usr\bin\bash.exe"
rem The 64-bit toolchain, and the present folder in place of the home one.
set MSYSTEM=UCRT64
set CHERE_INVOKING=1
if exist "%msys_bash%" goto start

echo Installing MSYS2 in %MSYS2_ROOT% 1>&2
winget install --exact --id MSYS2.MSYS2 --source winget --location "%MSYS2_ROOT%" 1>&2
if not exist "%msys_bash%" goto missing
rem The first round updates MSYS2 itself, and ends its own shell.
"%msys_bash%" --login -c "pacman -Syu --noconfirm" 1>&2
"%msys_bash%" --login -c "pacman -Syu --noconfirm" 1>&2

:start
set "script=%~dp0run"
"%msys_bash%" --login "%script:\=/%" %*
exit /b %errorlevel%

:missing
echo MSYS2 could not be installed. Get it from https://www.msys2.org, or set MSYS2_ROOT to where it is. 1>&2
exit /b 3
