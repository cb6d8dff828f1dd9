@echo off
rem Starts tug on Windows. The Unix launcher beside it gives the reasons for the JVM's flags.
setlocal
set "TUG_JAVA=java"
if defined JAVA_HOME set "TUG_JAVA=%JAVA_HOME%\bin\java.exe"
set "TUG_JAR=%~dp0..\lib\tug.jar"
set "TUG_HEAP=-XX:MaxRAMPercentage=60 -Xmn32m"

rem cmd splits arguments at "=" too, so this finds both spellings of --memory.
:next_argument
if "%~1"=="" goto start
if "%~1"=="--memory" call :size_heap "%~2"
shift
goto next_argument

:start
set "TUG_COLLECTOR=-XX:+UseSerialGC"
for %%v in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS TUG_JAVA_OPTS) do if defined %%v call :find_collector %%v
set "TUG_FLAGS=-XX:+IgnoreUnrecognizedVMOptions %TUG_COLLECTOR% -XX:PretenureSizeThreshold=256k -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr %TUG_HEAP%"
"%TUG_JAVA%" %TUG_FLAGS% %TUG_JAVA_OPTS% -cp "%TUG_JAR%" tug.cli.Main %*
set "TUG_STATUS=%ERRORLEVEL%"
if %TUG_STATUS% equ 0 exit /b 0
if %TUG_STATUS% equ 2 exit /b 2

rem A JVM that cannot start exits 1, and a wrong path to it gives 3. Both would pass for verdicts.
"%TUG_JAVA%" --dry-run %TUG_FLAGS% %TUG_JAVA_OPTS% -cp "%TUG_JAR%" tug.cli.Main <nul >nul 2>&1
if %ERRORLEVEL% equ 0 exit /b %TUG_STATUS%
echo tug: Java cannot start 1>&2
exit /b 2

rem The JVM refuses to start with two collectors.
:find_collector
set %1 | findstr /l "+UseG1GC +UseParallelGC +UseZGC +UseShenandoahGC +UseEpsilonGC" >nul
if %ERRORLEVEL% equ 0 set "TUG_COLLECTOR="
exit /b

rem Reads whole megabytes or gigabytes. For any other size, tug keeps to it within a large heap.
:size_heap
set "TUG_HEAP=-XX:MaxRAMPercentage=90 -Xmn32m"
set "TUG_SIZE=%~1"
if not defined TUG_SIZE exit /b
if /i "%TUG_SIZE:~-1%"=="b" set "TUG_SIZE=%TUG_SIZE:~0,-1%"
if /i "%TUG_SIZE:~-1%"=="i" set "TUG_SIZE=%TUG_SIZE:~0,-1%"
set "TUG_MEGABYTES=%TUG_SIZE:~0,-1%"
if not defined TUG_MEGABYTES exit /b
for /f "delims=0123456789" %%c in ("%TUG_MEGABYTES%") do exit /b
if /i "%TUG_SIZE:~-1%"=="g" (set /a "TUG_MEGABYTES*=1024") else if /i not "%TUG_SIZE:~-1%"=="m" exit /b
if %TUG_MEGABYTES% lss 256 exit /b
set /a "TUG_MEGABYTES-=TUG_MEGABYTES/128+120"
set "TUG_HEAP=%TUG_HEAP% -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 -XX:CICompilerCount=2 -XX:ErgoHeapSizeLimit=%TUG_MEGABYTES%m"
exit /b
