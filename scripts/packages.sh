# shellcheck shell=bash
# Sourced by scripts/play, test and archive: installs the system packages that this machine lacks.

# install_missing play|test
install_missing() {
  local wanted=() for_tests=() missing=() install=() as_root=()
  if [ "$(uname -s)" != Linux ]; then
    return
  elif command -v apt-get >/dev/null; then
    wanted=(gcc libc6-dev pkg-config libasound2-dev libudev-dev libgl1 libegl1 libgl1-mesa-dri
      libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 libwayland-egl1)
    for_tests=(xvfb xdotool weston)
    install=(sh -c 'apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy "$@"' apt)
    has() { [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null | grep -cx installed)" -gt 0 ]; }
  elif command -v dnf >/dev/null; then
    wanted=(gcc pkgconf-pkg-config alsa-lib-devel systemd-devel mesa-libGL mesa-libEGL mesa-dri-drivers
      libX11-xcb libXcursor libXi libxkbcommon-x11 libwayland-client libwayland-egl)
    for_tests=(xorg-x11-server-Xvfb xdotool weston)
    install=(dnf install -y)
    has() { rpm -q --whatprovides "$1" >/dev/null; }
  elif command -v pacman >/dev/null; then
    wanted=(gcc pkgconf alsa-lib systemd-libs mesa libxcursor libxi libxkbcommon-x11 wayland)
    for_tests=(xorg-server-xvfb xdotool weston)
    install=(pacman -S --needed --noconfirm)
    has() { pacman -T "$1" >/dev/null; }
  else
    echo "Found no apt, dnf or pacman. If the build fails, install the ALSA and udev headers and Mesa." >&2
    return
  fi

  if [ "$1" = test ]; then wanted+=("${for_tests[@]}"); fi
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
