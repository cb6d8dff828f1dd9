# Read by the launcher in a checkout: builds $lib/tug.jar if the sources under $home are newer.

jar_is_current() {
  [ -f "$lib/tug.jar" ] && [ ! -e "$lib/unfinished" ] &&
    [ -z "$(find "$home/src/main" "$home/pom.xml" -newer "$lib/tug.jar")" ]
}

# Takes a lock unless a live process holds it.
try_lock() {
  if [ -h "$1" ] && holder=$(readlink "$1") && ! kill -0 "$holder" 2>/dev/null &&
    [ "$(readlink "$1")" = "$holder" ]; then
    rm -f "$1"
  fi
  ln -s "$$" "$1" 2>/dev/null
}

build() {
  command -v mvn >/dev/null || fail "building needs Maven, but mvn is not on the PATH"
  echo "tug: building" >&2
  : >"$lib/unfinished"
  # A new file, so that a tug that is still running keeps the old one.
  rm -f "$lib/tug.jar"
  (cd "$home" && mvn -B -q -Dquick -Dmaven.test.skip package) </dev/null >&2 ||
    fail "the build failed"
  rm -f "$lib/unfinished"
}

if ! jar_is_current; then
  mkdir -p "$lib" 2>/dev/null
  if [ -w "$lib" ]; then
    # With no lock to wait for, the file system has no links: build without one.
    until try_lock "$lib/build.lock" || [ ! -h "$lib/build.lock" ]; do
      sleep 1
    done
    jar_is_current || build
    rm -f "$lib/build.lock"
  elif [ ! -f "$lib/tug.jar" ]; then
    fail "cannot build in $home, which is read-only"
  fi
fi
