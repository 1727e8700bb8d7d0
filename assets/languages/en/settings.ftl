### The settings, the controls, and what every screen shares.

# This language's name for itself.
own-name = English
back = Back
cancel = Cancel
on = On
off = Off
page-of = { $page } of { $pages }

## Settings

settings-tab-pilot = Pilot
settings-tab-picture = Picture
settings-tab-sound = Sound
settings-tab-controls = Controls
settings-file-error = Your settings file is left as it is, and changes are not saved. { $error }
settings-title = Settings
settings-set-aside = Set that file aside, and start a new one
settings-you = You
settings-call-sign-next = Call sign, from the next match
settings-call-sign = Call sign
settings-instruments = Instruments
settings-units = Units
settings-hud-scale = HUD scale
settings-colour-blind = Colour-blind palette
settings-in-a-match = In a match
settings-kill-camera = Kill camera
settings-hints = Hints for a first flight
settings-view = The view
settings-preset = Preset
settings-field-of-view = Field of view
settings-window = The window
settings-full-screen = Full screen
settings-vsync = Vsync
settings-effects = Effects
settings-glow = Glow
settings-shake = Camera shake
settings-volume = Volume
settings-volume-master = Everything
settings-mix = The mix
settings-volume-engine = Your engine
settings-volume-effects = Weapons, weather and others
settings-volume-warnings = Warnings
settings-steering = Steering
settings-about-mouse = The aircraft flies to a ring that the mouse moves. Keys or a gamepad alone are assisted.
settings-about-assisted = Say which way to go, and the aircraft banks, levels and fine-aims itself.
settings-about-direct = Keys and gamepad move the stick and rudder, and nothing helps.
settings-devices = Keys, gamepads and sticks
settings-layout = Layout of the keys
settings-rumble = Rumble
settings-keys = Keys and buttons…
settings-axes = Axes and sensitivity…
settings-no-devices = No gamepad or stick is plugged in.
settings-language = Language
settings-automatic = Automatic ({ $choice })
settings-units-metric = Metric
settings-units-imperial = Imperial
settings-units-nautical = Nautical
settings-directory = Directory: { $name }
# A directory is a server that lists public matches.
settings-no-directory = Directory: none
settings-layout-standard = Standard
settings-layout-classic = Classic
settings-head-tracking = Head tracking (opentrack, UDP port { $port })
settings-head-error = Head tracking cannot listen on its port: { $error }
settings-stick-setup = Set up a stick, throttle and pedals…
settings-plugged-in = Plugged in: { $names }

## The ways to steer

steering-mouse = Mouse aim
steering-assisted = Assisted
steering-direct = Direct

## Axes and sensitivity

axes-title = Axes and sensitivity
axes-axis = Axis
axes-move = Move the axis all the way…
axes-inverted = Inverted
axes-reset = Reset this axis
axes-sensitivity = Sensitivity
axes-dead-zone = Dead zone
axes-curve = Curve
axes-silent = Nothing heard from this axis
axes-change = Axis { $number } of { $device }. Change…
axes-change-any = Axis { $number } of the device. Change…
axes-mouse-across = Mouse: across
axes-mouse-up = Mouse: up
axes-keys-pitch = Keys: pitch
axes-gamepad-roll = Gamepad: roll
axes-gamepad-pitch = Gamepad: pitch
axes-gamepad-rudder = Gamepad: rudder
axes-gamepad-throttle = Gamepad: throttle
axes-stick-roll = Stick: roll
axes-stick-pitch = Stick: pitch
axes-stick-rudder = Stick: rudder
axes-stick-throttle = Stick: throttle

## The guided set-up of a flight stick

stick-setup-title = Set up a stick
stick-setup-none = Plug in your stick, and any throttle and pedals.
stick-setup-pitch = Pull the stick all the way back, and hold it.
stick-setup-roll = Push the stick all the way to the right, and hold it.
stick-setup-rudder = Give full right rudder, by twisting the stick or with the right pedal, and hold it.
stick-setup-throttle = Move the throttle from idle to full power, and leave it there.
stick-setup-done = Done. Try each control: its marker should follow you. Buttons are under “Keys and buttons”.
stick-setup-skip = Skip this control
stick-setup-again = Start again

## Keys and buttons, as they are printed on a keyboard. Keep them short.

key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-space = Space
key-enter = Enter
key-backspace = Backspace
key-caps-lock = Caps Lock
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-left-alt = Left Alt
key-right-alt = Right Alt
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-left-button = Left button
key-right-button = Right button
key-middle-button = Middle button
key-back-button = Back button
key-forward-button = Forward button
key-pad-up = Pad up
key-pad-down = Pad down
key-pad-left = Pad left
key-pad-right = Pad right
key-none = (no key)
key-stick = Stick { $button }
key-device-button = Device { $device }: { $button }
# A hat is the small four-way switch on a stick or a throttle.
key-device-hat = Device { $device }: hat { $hat } { $arrow }

## The dialog that is shown when the game cannot start or go on

failure-title = Tallyho has stopped
failure-log = More is in the log: { $path }
failure-graphics = The graphics driver has failed. Update it, or try a lower quality. It reports: { $cause }
failure-crash = The game has crashed. Please report this: { $cause }
