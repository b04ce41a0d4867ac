import "./controls.css";
import "./overlays.css";

export { Button, IconButton } from "./Button";
export { Confirm, Dialog } from "./Dialog";
export { Field, type Option, Segmented, Select, Switch } from "./fields";
export { type Loaded, useAction, useInView, useLasting, useLoad, useMedia, useTick } from "./hooks";
export { Icon, type IconName } from "./Icon";
export { Menu } from "./Menu";
export { FoldedNotices, InNoticePlace, NoticePlace, noticePlace } from "./NoticePlace";
export { PlayerName, playerName, versusText } from "./PlayerName";
export { canShare, copyText, shareLink } from "./share";
export { Empty, Failure, Loading, Pager, Spinner } from "./states";
export { announce, toast, toastError, toastIsPlaced } from "./toast";
