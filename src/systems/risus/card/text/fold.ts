// Pairs of a character and what it is read as: punctuation, then the Simplified forms of the characters in `words/`.
const FOLDS = `︰:﹕:∶:﹐,﹔;﹑、､、｡。﹙(﹚)﹢+➕+✕×✖×−-–—―—─—━—\t|│|〖【〗】〔【〕】《【》】〈【〉】『「』」’'ée•・·・\
称稱别別种種职職业業龄齡岁歲绍紹简簡历歷经經设設观觀个個征徵长長宠寵关關唤喚兽獸随隨带帶携攜装裝备備击擊\
御禦闪閃回迴愈癒疗療医醫维維术術师師复復伤傷检檢调調侦偵寻尋潜潛开開锁鎖说說觉覺识識颗顆点點数數总總计計\
级級范範围圍却卻续續节節页頁楼樓层層无無没沒暂暫剑劍枪槍锤錘鎚錘铠鎧护護挡擋药藥剂劑标標签籤类類双雙运運\
发發编編辑輯该該声聲请請谢謝审審备備注註体體与與块塊张張条條两兩导導灵靈坚堅学學机機于於属屬议議题題资資\
钩鉤丧喪蚀蝕恶噁聋聾痹痺余餘饰飾头頭连連结結图圖样樣气氣来來为為会會后後对對时時这這钱錢币幣\
镜鏡灯燈烛燭书書册冊纸紙笔筆壶壺锅鍋绳繩盘盤铃鈴伞傘针針弹彈粮糧环環链鏈坠墜举舉报報评評赞讚爱愛欢歡讨討厌厭惯慣当當风風状狀态態间間语語习習项項优優\
们們内內获獲传傳记記减減养養么麼给給还還几幾镰鐮铳銃镖鏢轮輪绷繃圣聖轴軸苹蘋组組盏盞顶頂叠疊纪紀钟鐘专專质質\
从從骑騎战戰阵陣营營梦夢际際档檔兴興禅禪铭銘号號绰綽东東国國补補单單栏欄杂雜并並录錄规規则則骤驟话話难難验驗\
掷擲烦煩够夠据據仅僅参參见見现現捡撿踪蹤负負进進让讓须須况況敌敵测測聪聰饮飲队隊祷禱里裡裏裡扎紮系係着著`;

function foldOne(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0).toLowerCase();
  if (code >= 65 && code <= 90) return character.toLowerCase();
  const index = FOLDS.indexOf(character);
  return index % 2 === 0 ? FOLDS[index + 1]! : character;
}

/** A text of the same length that is half-width, lower-case and Traditional. */
export const fold = (text: string): string => text.replace(/[^ -@[-~]/g, foldOne);
