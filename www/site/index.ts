import "../practice/index.ts";
import { installMathFont } from "../solution/font.ts";
import "../workbench/index.ts";
import { Site } from "./site.ts";

installMathFont();
new Site().start();
