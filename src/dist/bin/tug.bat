@echo off
rem Starts tug on Windows.
setlocal
set "TUG_JAVA=java"
if defined JAVA_HOME set "TUG_JAVA=%JAVA_HOME%\bin\java.exe"
set "TUG_JAR=%~dp0..\lib\tug.jar"
set "TUG_OPTIONS=@%~dp0..\lib\jvm.options"
set "TUG_HEAP="

rem cmd splits arguments at "=" too, so this finds both spellings of --memory.
:next_argument
if "%~1"=="" goto start
if "%~1"=="--memory" call :size_heap "%~2"
shift
goto next_argument

:start
set "TUG_COLLECTOR=-XX:+UseSerialGC"
for %%v in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS TUG_JAVA_OPTS) do if defined %%v call :find_collector %%v
"%TUG_JAVA%" %TUG_COLLECTOR% "%TUG_OPTIONS%" %TUG_HEAP% %TUG_JAVA_OPTS% -cp "%TUG_JAR%" tug.cli.Main %*
set "TUG_STATUS=%ERRORLEVEL%"
if %TUG_STATUS% equ 0 exit /b 0
if %TUG_STATUS% equ 2 exit /b 2

rem A JVM that cannot start exits 1, and a wrong path to it gives 3. Both would pass for verdicts.
"%TUG_JAVA%" --dry-run %TUG_COLLECTOR% "%TUG_OPTIONS%" %TUG_HEAP% %TUG_JAVA_OPTS% -cp "%TUG_JAR%" tug.cli.Main <nul >nul 2>&1
if %ERRORLEVEL% equ 0 exit /b %TUG_STATUS%
echo tug: Java cannot start 1>&2
exit /b 2

rem The JVM refuses to start with two collectors.
:find_collector
set %1 | findstr /l "+UseG1GC +UseParallelGC +UseZGC +UseShenandoahGC +UseEpsilonGC" >nul
if %ERRORLEVEL% equ 0 set "TUG_COLLECTOR="
exit /b

rem The heap is sized before tug starts, so a short run of tug works out the flags.
:size_heap
for /f "usebackq delims=" %%f in (`call "%TUG_JAVA%" -cp "%TUG_JAR%" tug.cli.HeapFlags --memory "%~1" 2^>nul`) do set "TUG_HEAP=%%f"
exit /b
