import "../practice/index";
import { installMathFont } from "../solution/font";
import "../workbench/index";
import { Site } from "./site";

installMathFont();
new Site().start();
