# Read by the launcher: sets $archive to the flag that names a class-data archive for $jar under
# $java, or to nothing if there is none to be had. It makes one when either has changed.

# Runs Java with tug's flags and none of the user's.
plain_java() (
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  exec "$java" -XX:+UseSerialGC "@$support/jvm.options" -cp "$jar" "$@" </dev/null
)

same_time() {
  [ -e "$1" ] && [ ! "$1" -nt "$2" ] && [ ! "$1" -ot "$2" ]
}

# An archive fits one jar, at one path, under one JVM. The stamp names them.
archive_is_current() {
  same_time "$cache/stamp" "$java" && same_time "$cache/jar-time" "$jar" &&
    { IFS= read -r old_jar && IFS= read -r old_java; } <"$cache/stamp" &&
    [ "$old_jar" = "$jar" ] && [ "$old_java" -ef "$java" ]
}

# Prints the classes that one run loads, without the ids, which differ from run to run.
loaded_classes() {
  plain_java -XX:DumpLoadedClassList="$draft/run" "$@" >/dev/null
  sed 's/ id: [0-9]*$//' "$draft/run"
}

# Archives the classes of a few short runs, ready parsed and verified. Runs that do this at once
# each work in a draft of their own, so they need no lock.
make_archive() (
  draft=$(mktemp -d "$cache/draft.XXXXXX") || exit
  trap 'rm -rf "$draft"' EXIT
  trap 'exit 1' HUP INT TERM
  if ! plain_java --dry-run tug.cli.Main; then
    rm -f "$cache/tug.jsa"
    exit
  fi
  # A repeated line can crash the JVM that reads the list, and a lambda for one of picocli's
  # interfaces would keep all their implementations out of the archive.
  warm_up=$support/warm-up/small
  large=$support/warm-up/large.tug
  {
    loaded_classes tug.cli.Main solve "$warm_up"
    loaded_classes tug.cli.Main solve --time 1 --json --shortest --memory 1g --level 1 \
      "$warm_up/text.tug"
    loaded_classes tug.cli.Main solve --json "$warm_up"
    loaded_classes tug.cli.Main analyze --time 1 "$warm_up/boxes.xsb"
    loaded_classes tug.cli.Main solve --turns 60000 "$large"
    loaded_classes tug.cli.Main analyze --turns 30000 "$large"
    loaded_classes tug.cli.Main play "$large"
    loaded_classes tug.cli.HeapFlags --memory 1g
  } | awk '!seen[$0]++ && !/^@lambda-proxy .*picocli/' >"$draft/classes"
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  "$java" -Xshare:dump -XX:-UseCompressedOops -XX:ErrorFile="$cache/crash.log" \
    -XX:SharedClassListFile="$draft/classes" -XX:SharedArchiveFile="$draft/tug.jsa" -cp "$jar" &&
    mv -f "$draft/tug.jsa" "$cache/" || rm -f "$cache/tug.jsa"
  # Stamped even after a failure, which would otherwise be repeated at every start.
  resolve "$java"
  printf '%s\n' "$jar" "$real" >"$draft/stamp"
  touch -r "$java" "$draft/stamp"
  touch -r "$jar" "$draft/jar-time"
  mv -f "$draft/stamp" "$draft/jar-time" "$cache/"
)

archive=
cache=$lib/class-data
if ! archive_is_current && [ ! -w "$lib" ]; then
  cache=${XDG_CACHE_HOME:-$HOME/.cache}/tug$lib
fi
if ! archive_is_current; then
  case $("$java" -version 2>&1) in
    *'version "1.'* | *'version "9'[.\"]* | *'version "1'[0-6][.\"-]*)
      fail "Java 17 or later is needed, but $java is older" ;;
  esac
  { mkdir -p "$cache" && make_archive; } </dev/null >/dev/null 2>&1
fi
if [ -f "$cache/tug.jsa" ] && archive_is_current; then
  archive=-XX:SharedArchiveFile=$cache/tug.jsa
fi
