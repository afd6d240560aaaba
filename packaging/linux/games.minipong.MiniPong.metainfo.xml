<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.minipong.MiniPong</id>
  <name>MiniPong</name>
  <summary>Breakout, Pong and a ball sandbox</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The MiniPong developers</developer_name>
  <description>
    <p>
      Five arcade games on one small engine: Breakout, solo MiniPong, Pong, PsychoPong, in which the field
      turns, and a ball sandbox.
    </p>
    <ul>
      <li>A campaign of 40 levels, a level editor, and the level sets of LBreakout</li>
      <li>Rewind, replays, and games that resume exactly where they stopped</li>
      <li>One settings file that changes the game while it runs</li>
    </ul>
  </description>
  <launchable type="desktop-id">minipong.desktop</launchable>
  <provides>
    <binary>minipong</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-04"/>
  </releases>
</component>
