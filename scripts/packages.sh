# shellcheck shell=bash
# Sourced by scripts/play, web, test and archive: installs what this machine lacks.

# install_missing play|web|test
install_missing() {
  local wanted=() for_web=() for_tests=() missing=() install=() as_root=()
  if [ "$(uname -s)" != Linux ]; then
    return
  elif command -v apt-get >/dev/null; then
    wanted=(gcc libc6-dev pkg-config libasound2-dev libudev-dev libgl1 libegl1 libgl1-mesa-dri
      libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 libwayland-egl1)
    for_web=(gcc libc6-dev python3 python3-pip)
    for_tests=(xvfb xdotool xclip weston)
    install=(sh -c 'apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy "$@"' apt)
    has() { [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null | grep -cx installed)" -gt 0 ]; }
  elif command -v dnf >/dev/null; then
    wanted=(gcc pkgconf-pkg-config alsa-lib-devel systemd-devel mesa-libGL mesa-libEGL mesa-dri-drivers
      libX11-xcb libXcursor libXi libxkbcommon-x11 libwayland-client libwayland-egl)
    for_web=(gcc python3 python3-pip)
    for_tests=(xorg-x11-server-Xvfb xdotool xclip weston)
    install=(dnf install -y)
    has() { rpm -q --whatprovides "$1" >/dev/null; }
  elif command -v pacman >/dev/null; then
    wanted=(gcc pkgconf alsa-lib systemd-libs mesa libxcursor libxi libxkbcommon-x11 wayland)
    for_web=(gcc python python-pip)
    for_tests=(xorg-server-xvfb xdotool xclip weston)
    install=(pacman -S --needed --noconfirm)
    has() { pacman -T "$1" >/dev/null; }
  else
    echo "Found no apt, dnf or pacman. If the build fails, install the ALSA and udev headers and Mesa." >&2
    return
  fi

  if [ "$1" = web ]; then wanted=("${for_web[@]}"); fi
  if [ "$1" = test ]; then
    wanted+=("${for_web[@]}" "${for_tests[@]}")
    # These are often installed by other means than the system's packages.
    command -v npm >/dev/null || wanted+=(npm)
    command -v "${CHROMIUM:-chromium}" >/dev/null || wanted+=(chromium)
  fi
  for package in "${wanted[@]}"; do
    has "$package" || missing+=("$package")
  done
  if [ ${#missing[@]} -eq 0 ]; then return; fi
  if [ "$(id -u)" -ne 0 ]; then as_root=(sudo); fi
  echo "Installing the missing system packages${as_root[*]:+ with sudo}: ${missing[*]}" >&2
  "${as_root[@]}" "${install[@]}" "${missing[@]}" >&2
}

require_cargo() {
  PATH=$PATH:$HOME/.cargo/bin
  if ! command -v cargo >/dev/null; then
    echo "Rust is not installed. Get it from https://rustup.rs and run this again." >&2
    exit 1
  fi
}

# The standard library for WebAssembly, the wasm-bindgen that matches Cargo.lock, and Zopfli. Call it from the root.
require_wasm() {
  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    rustup target add wasm32-unknown-unknown
  fi
  local version
  version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
  if [ "$(target/web-tools/bin/wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    # It runs for seconds, so optimising it would cost more than it saved.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
      --root target/web-tools --force
  fi
  if ! PYTHONPATH=target/web-tools/python python3 -c 'import zopfli.gzip' 2>/dev/null; then
    python3 -m pip install --quiet --upgrade --target target/web-tools/python zopfli==0.4.3
  fi
}
