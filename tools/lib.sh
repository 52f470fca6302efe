# shellcheck shell=bash disable=SC2034 # Read by the scripts that source this.
# What the build scripts share. They run on macOS too, so they keep to bash 3.2.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/four-in-a-row
# The exit status of a script that cannot get its toolchain. `make test` then skips its part.
UNAVAILABLE=69

have() {
    command -v "$1" >/dev/null
}

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

unavailable() {
    echo "${0##*/}: $*" >&2
    exit $UNAVAILABLE
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# apt_install PACKAGE... installs those that are missing.
apt_install() {
    local package missing=()
    have apt-get || unavailable "please install: $*"
    for package in "$@"; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "==> apt: ${missing[*]}"
    # apt refuses to run after an interrupted install.
    {
        as_root dpkg --configure --pending &&
            as_root apt-get -qq update &&
            as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${missing[@]}"
    } || unavailable "could not install: ${missing[*]}"
}

# python_tools PACKAGE==VERSION... puts their programs on the PATH, from an environment in the cache.
python_tools() {
    local environment=$CACHE/python
    have python3 || unavailable "please install Python 3"
    {
        [[ -x $environment/bin/pip ]] || python3 -m venv "$environment"
        "$environment/bin/pip" install --quiet --disable-pip-version-check "$@"
    } || unavailable "could not install from PyPI: $*"
    PATH=$environment/bin:$PATH
}

# add_rust_targets TARGET... succeeds if rustup has them all, or can get them.
add_rust_targets() {
    local target sysroot
    sysroot=$(rustc --print sysroot)
    for target in "$@"; do
        [[ -d $sysroot/lib/rustlib/$target ]] || rustup target add "$target" || return
    done
}
